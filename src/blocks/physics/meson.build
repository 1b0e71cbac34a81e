core_sources += files('body.c', 'collision.c', 'force.c', 'joint.c', 'snap.c', 'socket.c')
