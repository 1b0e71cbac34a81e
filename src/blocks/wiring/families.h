#define ONDO_WIRING_FAMILIES(X) X(service) X(callback) X(data)
