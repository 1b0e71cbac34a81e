# The Lua modules are compiled into the library as text.
modules = ''
foreach name : ['blocks', 'call', 'files', 'held', 'init', 'mistakes', 'namespaces', 'ordered', 'sandbox', 'vector']
  text = import('fs').read('ondo' / name + '.lua')
  text = text.replace('\\', '\\\\').replace('"', '\\"').replace('?', '\\?').replace('\n', '\\n"\n  "')
  modules += '{"=ondo.' + name + '",\n  "' + text + '"},\n'
endforeach

core_sources += configure_file(input: 'modules.c.in', output: 'modules.c', configuration: {'MODULES': modules})
