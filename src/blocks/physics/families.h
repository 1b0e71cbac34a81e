#define ONDO_PHYSICS_FAMILIES(X) X(body) X(force) X(collision) X(socket) X(snap) X(joint)
