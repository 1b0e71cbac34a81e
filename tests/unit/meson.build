# Each name is a cmocka program, NAME_test.c.
unit_tests = [
  'allocation',
  'api',
  'base',
  'binding',
  'input',
  'input_property',
  'maths',
  'physics',
  'present',
  'profile',
  'report',
  'state',
  'texts',
]

# Virtual controllers with names and rumble came with SDL 2.24.
if is_variable('ondo_sdl_dep') and sdl.version().version_compare('>= 2.24')
  unit_tests += 'sdl'
endif

foreach name : unit_tests
  extras = name == 'sdl' ? [ondo_sdl_dep] : [ondo_chipmunk_dep]
  test(
    name,
    executable(name + '_test', name + '_test.c', dependencies: [ondo_private_dep, cmocka, extras]),
    env: {'CMOCKA_MESSAGE_OUTPUT': 'TAP'},
    protocol: 'tap',
    suite: 'unit',
    timeout: 300,
  )
endforeach

# Its games come from a generator in Lua, which it reads from the source tree.
test(
  'batching',
  executable(
    'batching_test',
    'batching_test.c',
    'random_games/generator.c',
    c_args: '-DONDO_TESTS_FOLDER="@0@"'.format(meson.project_source_root() / 'tests'),
    dependencies: [ondo_private_dep, ondo_chipmunk_dep, cmocka],
  ),
  env: {'CMOCKA_MESSAGE_OUTPUT': 'TAP'},
  protocol: 'tap',
  suite: 'unit',
  timeout: 1800,
)
