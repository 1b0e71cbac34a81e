#define ONDO_BUILD_FAMILIES(X) X(part) X(build) X(target)
