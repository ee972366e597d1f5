//! Draws the view's layers as textures.

use macroquad::prelude::*;

use crate::app::view::{self, Layer};

const VERTEX_SHADER: &str = "#version 100
attribute vec3 position;
attribute vec2 texcoord;
varying highp vec2 uv;
uniform mat4 Model;
uniform mat4 Projection;
void main() {
    gl_Position = Projection * Model * vec4(position, 1);
    uv = texcoord;
}";

/// Blends only the screen pixels that lie between two texels, so that text stays sharp at a scale
/// such as 1.5.
const SHARP_SHADER: &str = "#version 100
precision highp float;
varying highp vec2 uv;
uniform sampler2D Texture;
uniform vec3 size_and_scale;
void main() {
    vec2 texel = uv * size_and_scale.xy;
    vec2 seam = floor(texel + 0.5);
    texel = seam + clamp((texel - seam) * max(size_and_scale.z, 1.0), -0.5, 0.5);
    gl_FragColor = texture2D(Texture, texel / size_and_scale.xy);
}";

pub(crate) struct Screen {
    /// One for each image of the last refresh.
    textures: Vec<Texture2D>,
    loaded: Vec<Loaded>,
    sharp: Material,
}

/// A [`Layer`] whose pixels have been sent to the graphics driver.
enum Loaded {
    Image { texture: Texture2D, at: Vec2, scale: f32 },
    Fill(Rect, Color),
}

impl Screen {
    pub(crate) fn new() -> Result<Self, String> {
        let source = ShaderSource::Glsl { vertex: VERTEX_SHADER, fragment: SHARP_SHADER };
        let uniforms = vec![UniformDesc::new("size_and_scale", UniformType::Float3)];
        let sharp = load_material(source, MaterialParams { uniforms, ..Default::default() })
            .map_err(|error| format!("the graphics driver refused: {error}"))?;
        Ok(Self { textures: Vec::new(), loaded: Vec::new(), sharp })
    }

    pub(crate) fn show(&mut self, layers: &[Layer]) {
        self.load(layers);
        self.draw();
    }

    /// Sends the layers to the graphics driver. [`Self::draw`] draws them until the next call.
    pub(crate) fn load(&mut self, layers: &[Layer]) {
        let mut images = 0;
        self.loaded.clear();
        for layer in layers {
            let loaded = match *layer {
                Layer::Fill(area, colour) => {
                    let [x, y, w, h] = [area.x, area.y, area.w, area.h].map(|it| it as f32);
                    Loaded::Fill(Rect { x, y, w, h }, colour.into())
                }
                Layer::Image { pixels, size, at, scale } => {
                    let texture = self.upload(images, size, pixels.as_flattened());
                    images += 1;
                    Loaded::Image { texture, at: IVec2::from(at).as_vec2(), scale }
                }
            };
            self.loaded.push(loaded);
        }
    }

    /// Layers are in physical pixels and macroquad draws in logical ones, so we divide by the DPI
    /// scale.
    pub(crate) fn draw(&self) {
        let dpi = screen_dpi_scale();
        clear_background(Color::from(view::BACKDROP));
        for loaded in &self.loaded {
            match *loaded {
                Loaded::Fill(Rect { x, y, w, h }, colour) => {
                    draw_rectangle(x / dpi, y / dpi, w / dpi, h / dpi, colour);
                }
                Loaded::Image { ref texture, at, scale } => {
                    if scale.fract() == 0.0 {
                        texture.set_filter(FilterMode::Nearest);
                    } else {
                        texture.set_filter(FilterMode::Linear);
                        gl_use_material(&self.sharp);
                        self.sharp.set_uniform("size_and_scale", texture.size().extend(scale));
                    }
                    let dest_size = Some(texture.size() * scale / dpi);
                    let params = DrawTextureParams { dest_size, ..Default::default() };
                    draw_texture_ex(texture, at.x / dpi, at.y / dpi, WHITE, params);
                    gl_use_default_material();
                }
            }
        }
    }

    fn upload(&mut self, slot: usize, [width, height]: [i32; 2], rgba: &[u8]) -> Texture2D {
        let size = vec2(width as f32, height as f32);
        if let Some(texture) = self.textures.get(slot).filter(|it| it.size() == size) {
            texture.update_from_bytes(width as u32, height as u32, rgba);
        } else {
            self.textures.truncate(slot);
            self.textures.push(Texture2D::from_rgba8(width as u16, height as u16, rgba));
        }
        self.textures[slot].clone()
    }
}
