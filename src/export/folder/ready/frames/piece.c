
#pragma section({piece}, 0)
#pragma region({piece}, {addresses}, , , {{piece}})
#pragma data({piece})
__export const char {array}[] = {
#embed {part} "{binary}"
};
