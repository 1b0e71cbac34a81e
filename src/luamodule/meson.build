# The `ondo` module for a host's own Lua.
part_names = ['checks', 'values', 'world', 'schema', 'objects', 'behaviour', 'functions']
part_names += ['services', 'input', 'state', 'present', 'init']
part_files = []
parts = ''
foreach name : part_names
  part_files += files('lua' / name + '.lua')
  text = import('fs').read('lua' / name + '.lua')
  text = text.replace('\\', '\\\\').replace('"', '\\"').replace('?', '\\?').replace('\n', '\\n"\n  "')
  parts += '{ONDO_PART_PREFIX "' + name + '",\n  "' + text + '"},\n'
endforeach

# It takes the libraries' objects, since linking to them would bring a second Lua beside the interpreter's.
module_objects = [libondo.extract_all_objects(recursive: true)]
module_arguments = ['-DONDO_VERSION="@0@"'.format(meson.project_version())]
if chipmunk.found()
  module_objects += libondo_chipmunk.extract_all_objects(recursive: true)
  module_arguments += '-DONDO_WITH_CHIPMUNK'
endif

# Where Lua looks, which under /usr/local is not Debian's library folder.
module_folder = 'lib/lua/5.4'
module_exports = meson.current_source_dir() / 'exports.map'
ondo_module = shared_module(
  'ondo',
  files('callbacks.c', 'module.c', 'objects.c', 'present.c', 'variants.c', 'world.c'),
  configure_file(input: 'parts.h.in', output: 'parts.h', configuration: {'PARTS': parts}),
  name_prefix: '',
  objects: module_objects,
  c_args: module_arguments,
  include_directories: public_headers,
  dependencies: [lua.partial_dependency(compile_args: true, includes: true), jansson, maths, chipmunk],
  link_args: cc.get_supported_link_arguments('-Wl,--version-script=' + module_exports),
  link_depends: module_exports,
  gnu_symbol_visibility: 'hidden',
  build_by_default: not meson.is_subproject(),
  install: not meson.is_subproject(),
  install_dir: module_folder,
)

shared_libraries += ondo_module

ondo_module_definitions = custom_target(
  input: part_files,
  output: 'ondo.lua',
  build_by_default: not meson.is_subproject(),
  command: [find_program('awk'), '-f', files('definitions.awk'), '@INPUT@'],
  capture: true,
  install: not meson.is_subproject(),
  install_dir: get_option('datadir') / 'ondo/lua-module',
  install_tag: 'devel',
)
