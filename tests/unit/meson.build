# Each name is a cmocka program, NAME_test.c.
unit_tests = [
  'abi',
  'allocation',
  'api',
  'base',
  'batching',
  'binding',
  'builds',
  'continuity',
  'heap',
  'functions',
  'history',
  'input',
  'input_property',
  'inspect',
  'libraries',
  'limits',
  'joints',
  'lanes',
  'maths',
  'objects',
  'pattern',
  'physics',
  'present',
  'profile',
  'report',
  'services',
  'starvation',
  'state',
  'texts',
  'time',
]

# Virtual controllers with names and rumble came with SDL 2.24.
if is_variable('ondo_sdl_dep') and sdl.version().version_compare('>= 2.24')
  unit_tests += 'sdl'
endif

if is_variable('deck_sources')
  unit_tests += 'tools'
endif

foreach name : unit_tests
  # Their games come from a generator in Lua, which they read from the source tree.
  generates = name in ['batching', 'continuity']
  test(
    name,
    executable(
      name + '_test',
      name + '_test.c',
      generates ? ['random_games/generator.c', catalog_for_lua] : [],
      name == 'tools' ? [deck_sources, deck_support] : [],
      include_directories: name == 'tools' ? '../../src/player' : [],
      c_args: ['-D_XOPEN_SOURCE=700', '-DONDO_TESTS_FOLDER="@0@"'.format(meson.project_source_root() / 'tests')],
      dependencies: [ondo_private_dep, cmocka, name in ['sdl', 'tools'] ? ondo_sdl_dep : ondo_chipmunk_dep],
    ),
    env: {'CMOCKA_MESSAGE_OUTPUT': 'TAP'},
    protocol: 'tap',
    suite: 'unit',
    timeout: 1800,
  )
endforeach
