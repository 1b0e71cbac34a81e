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

# A host that takes Ondo as a subproject wants only the libraries, unless it asks for more.
want_player = get_option('player').disable_auto_if(meson.is_subproject())
want_tests = get_option('tests').disable_auto_if(meson.is_subproject())

sdl = dependency('sdl2', version: '>= 2.0.18', include_type: 'system', required: get_option('sdl'))
want_player = want_player.require(sdl.found(), error_message: 'it needs SDL2 and the option sdl')
sdl_image = dependency('SDL2_image', include_type: 'system', required: want_player)

pkgconfig = import('pkgconfig')

# Each library is compiled once, into an archive, and its shared form is linked from that. The command and the tests
# use the archives, so they run from anywhere.
exports = meson.current_source_dir() / 'src/exports.map'
shared_settings = {
  'version': meson.project_version(),
  'soversion': '0',
  'link_args': cc.get_supported_link_arguments('-Wl,--version-script=' + exports),
  'link_depends': exports,
  'install': true,
}
shared_libraries = []
# For each name that a host may give to dependency(), its static and its shared form.
offers = {}

core_sources = []
subdir('lua')
subdir('bindings')
subdir('src')

subdir('src/chipmunk')
if sdl.found()
  subdir('src/sdl')
endif
subdir('src/luamodule')

if sdl_image.found()
  subdir('src/player')
  # Declared here so that it lands at the top of the build folder.
  ondo_command = executable(
    'ondo',
    'src/player/main.c',
    dependencies: player_dep,
    implicit_include_directories: false,
    install: true,
  )
endif

install_subdir(
  'src/include',
  strip_directory: true,
  exclude_files: [sdl.found() ? [] : 'ondo_sdl.h', chipmunk.found() ? [] : 'ondo_chipmunk.h'],
  install_dir: get_option('includedir'),
  install_tag: 'devel',
)

if not meson.is_subproject()
  install_subdir('editor', install_dir: get_option('datadir') / 'ondo', install_tag: 'devel')
endif

# The form that is offered first is also what a host gets if it does not say `static`.
foreach name, forms : offers
  foreach form : get_option('default_library') == 'static' ? ['static', 'shared'] : ['shared', 'static']
    meson.override_dependency(name, forms[form], static: form == 'static')
  endforeach
endforeach

if sdl.found() and (want_tests.allowed() or not meson.is_subproject())
  subdir('samples/embed-game')
endif

if want_tests.allowed() or not meson.is_subproject()
  subdir('scripts/describe')
  subdir('tests')
endif
