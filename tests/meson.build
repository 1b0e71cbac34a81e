subdir('bench')

cmocka = dependency('cmocka', required: want_tests)
if cmocka.found()
  subdir('unit')
endif

if cmocka.found() and is_variable('player_dep') and chipmunk.found()
  subdir('fuzz')
  subdir('soak')
endif

spec_lua = find_program('lua5.4', required: want_tests)
if spec_lua.found() and is_variable('ondo_command')
  # Busted finds the specs and the cases by itself. They are several tests so that they can run side by side.
  selections = {'specs': '--exclude-tags=case,pinned,module', 'cases': '--tags=case', 'pinned': '--tags=pinned'}
  foreach name, selection : selections
    test(
      name,
      spec_lua,
      args: ['tests/spec/run.lua', '--output=TAP', selection, 'tests/spec'],
      workdir: meson.project_source_root(),
      env: {'ONDO': ondo_command.full_path(), 'ONDO_EMBED_GAME': embed_game.full_path()},
      depends: [ondo_command, embed_game],
      protocol: 'tap',
      priority: 1,
      timeout: 1800,
    )
  endforeach

  module_environment = {'ONDO': ondo_command.full_path()}
  # The interpreter is not sanitised, so it needs the runtime first. The programs that a spec starts get that too, and
  # their leaks are not ours.
  if get_option('b_sanitize').contains('address')
    runtime = run_command(cc.cmd_array(), '-print-file-name=libasan.so', check: true).stdout().strip()
    module_environment += {'LD_PRELOAD': runtime, 'ASAN_OPTIONS': 'exitcode=99:detect_leaks=0'}
  endif
  test(
    'module',
    spec_lua,
    args: ['tests/spec/run.lua', '--output=TAP', 'tests/spec/module_spec.lua', 'tests/module'],
    workdir: meson.project_source_root(),
    env: module_environment,
    depends: [ondo_command, ondo_module, ondo_module_definitions],
    protocol: 'tap',
    timeout: 300,
  )

  # Its examples start compilers and interpreters, which are not sanitised.
  if chipmunk.found() and get_option('b_sanitize') == 'none'
    test(
      'manual',
      spec_lua,
      args: ['tests/spec/run.lua', '--output=TAP', 'tests/manual'],
      workdir: meson.project_source_root(),
      env: {'ONDO': ondo_command.full_path()},
      depends: [ondo_command, ondo_module, shared_libraries],
      protocol: 'tap',
      timeout: 300,
    )
  endif
endif

if spec_lua.found()
  subdir('packaging')
endif
