subdir('bench')

cmocka = dependency('cmocka', required: want_tests)
if cmocka.found()
  subdir('unit')
endif

spec_lua = find_program('lua5.4', required: want_tests)
if spec_lua.found() and is_variable('ondo_command')
  # Busted finds the specs and the cases by itself. They are several tests so that they can run side by side.
  selections = {'specs': '--exclude-tags=case,pinned', 'cases': '--tags=case', 'pinned': '--tags=pinned'}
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
endif

if spec_lua.found()
  subdir('packaging')
endif
