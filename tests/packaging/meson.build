# The spec builds these itself. They are here too so that lint sees them.
executable('embed-minimal', '../../samples/embed-minimal/main.c', dependencies: ondo_shared_dep)

# The rest needs all that can be installed.
if is_disabler(get_variable('ondo_command', disabler())) or not chipmunk.found()
  subdir_done()
endif

executable('threads', 'threads.c', dependencies: [ondo_chipmunk_dep, dependency('threads')])
executable('adapter', 'adapter.c', dependencies: ondo_sdl_dep)

run_target('update-symbols', command: [spec_lua, files('update_symbols.lua', 'symbols.txt'), shared_libraries])

# It makes builds of its own, which a sanitised one would only repeat.
if get_option('b_sanitize') == 'none'
  test(
    'packaging',
    spec_lua,
    args: ['tests/spec/run.lua', '--output=TAP', 'tests/packaging'],
    workdir: meson.project_source_root(),
    protocol: 'tap',
    priority: 2,
    timeout: 1800,
  )
endif
