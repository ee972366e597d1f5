// The engine's interface. The comments name the processor's registers, which the functions take as
// their arguments.

#ifndef ss_EXPORT
#define ss_EXPORT {short_id}

{opening}{definitions}
#endif
