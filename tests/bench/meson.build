# scripts/bench asks for these by name.
executable(
  'native',
  'native.c',
  c_args: cc.get_supported_arguments('-march=native'),
  dependencies: maths,
  build_by_default: false,
)
executable('cputime', 'cputime.c', c_args: '-D_XOPEN_SOURCE=700', build_by_default: false)
executable('time', 'time.c', dependencies: [ondo_dep, maths], build_by_default: false)
executable('hosting', 'hosting.c', dependencies: [ondo_dep, maths], build_by_default: false)
executable('probe', 'probe.c', dependencies: ondo_dep, build_by_default: false)
executable('building', 'building.c', dependencies: [ondo_dep, ondo_chipmunk_dep, maths], build_by_default: false)
