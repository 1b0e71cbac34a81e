project(
  'ondo',
  'c',
  version: '0.1.0',
  meson_version: '>= 0.61',
  default_options: ['c_std=c11', 'warning_level=2', 'buildtype=release'],
)

cc = meson.get_compiler('c')

add_project_arguments(
  cc.get_supported_arguments(
    # Every machine must round alike, so a multiply and an add never fuse.
    '-ffp-contract=off',
    # These two let square roots and selections vectorise; neither changes a result.
    '-fno-math-errno',
    '-fno-trapping-math',
    '-Wshadow',
    '-Wstrict-prototypes',
    '-Wmissing-prototypes',
    '-Wvla',
    # Descriptors leave their defaults out on purpose.
    '-Wno-missing-field-initializers',
  ),
  language: 'c',
)

maths = cc.find_library('m', required: false)
lua = dependency('lua5.4', 'lua-5.4', 'lua54', 'lua', version: ['>= 5.4', '< 5.5'])
jansson = dependency('jansson', version: '>= 2.11')
# Only its header: Debian's libstb would bring a second copy of stb_ds, with malloc for its allocator.
stb = dependency('stb', include_type: 'system').partial_dependency(compile_args: true, includes: true)

public_headers = include_directories('src/include')
private_headers = include_directories('.', 'src', 'src/include')

core_sources = []
subdir('lua')
subdir('bindings')
subdir('src')

subdir('src/chipmunk')

sdl = dependency('sdl2', version: '>= 2.0.18', include_type: 'system', required: get_option('player'))
sdl_image = dependency('SDL2_image', include_type: 'system', required: get_option('player'))
if sdl.found() and sdl_image.found()
  subdir('src/sdl')
  subdir('src/player')
  # Declared here so that it lands at the top of the build folder.
  ondo_command = executable(
    'ondo',
    player_sources,
    c_args: ['-D_XOPEN_SOURCE=700', '-DONDO_VERSION="@0@"'.format(meson.project_version()), player_arguments],
    dependencies: player_dependencies,
    include_directories: 'src/player',
    implicit_include_directories: false,
  )
endif

subdir('tests')
