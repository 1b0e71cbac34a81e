core_parts = []
core_arguments = []
core_dependencies = [maths, lua, stb, jansson]

layers = ['base', 'state', 'runtime', 'input', 'space', 'physics', 'present', 'vm', 'compile', 'blocks', 'world', 'api']
foreach layer : layers
  subdir(layer)
endforeach

libondo = static_library(
  'ondo',
  core_sources,
  c_args: core_arguments,
  link_whole: core_parts,
  include_directories: private_headers,
  dependencies: core_dependencies,
  gnu_symbol_visibility: 'hidden',
)

# What an embedder sees, and what the unit tests see.
ondo_dep = declare_dependency(link_with: libondo, include_directories: public_headers)
ondo_private_dep = declare_dependency(
  link_with: libondo,
  include_directories: private_headers,
  dependencies: core_dependencies,
)
