# The Lua modules are compiled into the library: as bytecode, which loads in a tenth of the time, or as text where the
# build cannot run the Lua that the library will use.
names = ['blocks', 'call', 'files', 'held', 'init', 'layout', 'mistakes', 'namespaces', 'ordered', 'sandbox', 'vector',
  'advice', 'data', 'instances', 'promises', 'reader', 'routines', 'schema', 'services', 'types', 'wording',
  'kits/init', 'kits/construction/init', 'kits/construction/catalogue', 'kits/construction/editor',
  'kits/construction/checks', 'kits/construction/format', 'kits/construction/ghost', 'kits/construction/joining',
  'kits/construction/state']
modules = ''
foreach name : names
  text = import('fs').read('ondo' / name + '.lua')
  text = text.replace('\\', '\\\\').replace('"', '\\"').replace('?', '\\?').replace('\n', '\\n"\n  "')
  modules += 'MODULE("=ondo.' + name.replace('/init', '').replace('/', '.') + '",\n  "' + text + '"),\n'
endforeach
lua_modules = configure_file(input: 'modules.c.in', output: 'modules.c', configuration: {'MODULES': modules})

if meson.can_run_host_binaries()
  precompile = executable(
    'precompile',
    '../bindings/precompile.c',
    lua_modules,
    include_directories: private_headers,
    dependencies: lua,
  )
  lua_modules = custom_target(output: 'bytecode.c', command: precompile, capture: true)
endif

core_sources += lua_modules
