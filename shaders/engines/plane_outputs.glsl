// A fragment's output to each layer of the cells. GLSL ES allows only constants as their indices.

layout(location = 0) out uvec4 layers[PLANES];

void put_planes(uvec4 planes[PLANES]) {
    layers[0] = planes[0];
#if PLANES > 1
    layers[1] = planes[1];
#endif
#if PLANES > 2
    layers[2] = planes[2];
#endif
#if PLANES > 3
    layers[3] = planes[3];
#endif
#if PLANES > 4
    layers[4] = planes[4];
#endif
#if PLANES > 5
    layers[5] = planes[5];
#endif
#if PLANES > 6
    layers[6] = planes[6];
#endif
#if PLANES > 7
    layers[7] = planes[7];
#endif
}
