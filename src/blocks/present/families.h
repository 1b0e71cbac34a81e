#define ONDO_PRESENT_FAMILIES(X) X(draw) X(camera) X(animation) X(audio) X(particle) X(widget)
