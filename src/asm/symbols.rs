//! The symbol table. A symbol with a forward reference is kept as an expression, and is evaluated
//! when it is used.

use std::collections::HashMap;

use super::expression::Expr;
use super::syntax::is_global;

/// The longest chain of constants. A longer chain must refer to itself.
const MAX_DEPTH: usize = 32;

/// Where a statement stands, which decides what `*`, `@name` and `.name` mean in it.
#[derive(Clone, Copy, Default)]
pub(super) struct Context {
    /// The value of `*`.
    pub(super) address: i32,
    /// The number of the scope in which a `@name` is known.
    cheap_scope: usize,
    /// The index of the last of [`Symbols::parameters`] that is visible.
    parameter: Option<usize>,
}

#[derive(Clone, Copy)]
pub(super) enum Meaning<'a> {
    Known(i32),
    Later(&'a Expr<'a>, Context),
}

struct Parameter<'a> {
    name: &'a str,
    meaning: Meaning<'a>,
    outer: Option<usize>,
}

#[derive(Default)]
pub(super) struct Symbols<'a> {
    defined: HashMap<(usize, &'a str), Meaning<'a>>,
    parameters: Vec<Parameter<'a>>,
    cheap_scopes: usize,
}

impl Context {
    fn key(self, name: &str) -> (usize, &str) {
        (if is_global(name) { 0 } else { self.cheap_scope }, name)
    }
}

impl<'a> Symbols<'a> {
    /// A context that sees global names only.
    pub(super) fn new_scope(&mut self, address: i32) -> Context {
        self.cheap_scopes += 1;
        Context { address, cheap_scope: self.cheap_scopes, parameter: None }
    }

    /// Returns `outer`, with one more macro parameter or loop counter visible.
    pub(super) fn bind(&mut self, name: &'a str, meaning: Meaning<'a>, outer: Context) -> Context {
        self.parameters.push(Parameter { name, meaning, outer: outer.parameter });
        Context { parameter: Some(self.parameters.len() - 1), ..outer }
    }

    pub(super) fn define(
        &mut self,
        name: &'a str,
        meaning: Meaning<'a>,
        context: Context,
    ) -> Result<(), String> {
        let old = self.defined.insert(context.key(name), meaning);
        old.map_or(Ok(()), |_| Err(format!("`{name}` is defined twice")))
    }

    pub(super) fn meaning(&self, value: &'a Expr<'a>, context: Context) -> Meaning<'a> {
        self.evaluate(value, context).map_or(Meaning::Later(value, context), Meaning::Known)
    }

    pub(super) fn evaluate(&self, value: &Expr<'a>, context: Context) -> Result<i32, String> {
        value.evaluate(&|name| self.look_up(name, context, 0))
    }

    pub(super) fn globals(&self) -> impl Iterator<Item = (&'a str, i32)> {
        let names = self.defined.keys().map(|&(_, name)| name).filter(|name| is_global(name));
        names.filter_map(|name| Some((name, self.look_up(name, Context::default(), 0).ok()?)))
    }

    fn look_up(&self, name: &'a str, context: Context, depth: usize) -> Result<i32, String> {
        let meaning = match name.as_bytes()[0] {
            b'*' => Some(Meaning::Known(context.address)),
            b'.' => std::iter::successors(context.parameter, |&at| self.parameters[at].outer)
                .find(|&at| self.parameters[at].name == name)
                .map(|at| self.parameters[at].meaning),
            _ => self.defined.get(&context.key(name)).copied(),
        };
        match meaning {
            Some(Meaning::Known(number)) => Ok(number),
            Some(Meaning::Later(value, context)) if depth < MAX_DEPTH => {
                value.evaluate(&|name| self.look_up(name, context, depth + 1))
            }
            Some(Meaning::Later(..)) => Err(format!("`{name}` depends on itself")),
            None => Err(format!("`{name}` is not defined")),
        }
    }
}
