# A host that has Ondo as a subproject. The spec adds its C files and subprojects/ondo.wrap.
project('host', 'c')

executable('minimal', 'main.c', dependencies: dependency('ondo'))
executable('minimal-static', 'main.c', dependencies: dependency('ondo', static: true))
executable('adapter', 'adapter.c', dependencies: dependency('ondo-sdl'))
executable('threads', 'threads.c', dependencies: [dependency('ondo-chipmunk'), dependency('threads')])
