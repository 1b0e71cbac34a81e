# Each name is a cmocka program, NAME_test.c.
unit_tests = [
  'base',
  'binding',
  'input',
  'input_property',
  'maths',
  'report',
  'state',
  'texts',
]

foreach name : unit_tests
  test(
    name,
    executable(name + '_test', name + '_test.c', dependencies: [ondo_private_dep, cmocka]),
    env: {'CMOCKA_MESSAGE_OUTPUT': 'TAP'},
    protocol: 'tap',
    suite: 'unit',
    timeout: 300,
  )
endforeach
