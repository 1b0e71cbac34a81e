wanted = {'include_type': 'system', 'required': want_player, 'disabler': true}
sdl_ttf = dependency('SDL2_ttf', version: '>= 2.0.18', kwargs: wanted)
sdl_mixer = dependency('SDL2_mixer', version: '>= 2.0.4', kwargs: wanted)

font_name = 'DejaVuSans-Bold.ttf'
font_folders = []
foreach line : import('fs').read('font_folders.txt').strip().split('\n')
  font_folders += line.startswith('#') ? [] : line.split()[0]
endforeach
default_font = ''
foreach folder : font_folders
  path = import('fs').expanduser(folder) / font_name
  if default_font == '' and import('fs').is_file(path)
    default_font = path
  endif
endforeach

show_sources = []
if default_font != ''
  show_sources += custom_target(
    input: default_font,
    output: 'default_font.c',
    command: [embed, 'default_font', '@INPUT@', '@OUTPUT@'],
  )
else
  advice = 'Install the DejaVu fonts (fonts-dejavu-core on Debian), or put that file into one of: '
  advice += ', '.join(font_folders)
  if want_player.enabled()
    error('The player needs ' + font_name + '. ' + advice)
  endif
  warning('The player is left out, because it needs ' + font_name + '. ' + advice)
  sdl_ttf = disabler()
endif

show_sources += files(
  'asset_file.c',
  'assets.c',
  'atlas.c',
  'bitmap.c',
  'font.c',
  'formats.c',
  'hush.c',
  'mesh.c',
  'mixer.c',
  'paint.c',
  'raster.c',
  'recording.c',
  'screenshot.c',
  'shapes.c',
  'speaker.c',
  'sprites.c',
  'stage.c',
  'table.c',
  'text.c',
)

# SDL2_mixer's flags include those of its synthesisers, which set _XOPEN_SOURCE against ours.
mixer_headers = sdl_mixer.get_variable(pkgconfig: 'includedir', default_value: '/usr/include') / 'SDL2'
show_dependencies = [sdl_image, sdl_ttf, sdl_mixer.partial_dependency(link_args: true, links: true)]

player_sources += show_sources
player_dependencies += show_dependencies
player_arguments += ['-isystem' + mixer_headers]

test_library = dependency('cmocka', required: want_tests, disabler: true)
test(
  'show',
  executable(
    'show_test',
    meson.project_source_root() / 'tests/unit/show_test.c',
    show_sources,
    c_args: ['-D_XOPEN_SOURCE=700', player_arguments],
    dependencies: [ondo_private_dep, sdl, show_dependencies, test_library],
    include_directories: '..',
    implicit_include_directories: false,
  ),
  env: {'CMOCKA_MESSAGE_OUTPUT': 'TAP'},
  protocol: 'tap',
  suite: 'unit',
  timeout: 300,
)
