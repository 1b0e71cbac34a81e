# What `ondo new` writes is compiled into the command, by the names that new.c has for it.
contents = {
  'editor_values': files('../../../editor/values.lua'),
  'editor_blocks': files('../../../editor/blocks.lua'),
  'editor_construction': files('../../../editor/construction.lua'),
  'editor_module': ondo_module_definitions,
  'template_gitignore': files('template/gitignore'),
  'template_luarc': files('template/luarc.json'),
  'template_busted': files('template/busted.lua'),
  'template_readme': files('template/README.md'),
  'template_spec': files('template/spec/game_spec.lua'),
  'template_main': files('template/main.lua'),
}
foreach name, content : contents
  player_sources += custom_target(input: content, output: name + '.c', command: [embed, name, '@INPUT@', '@OUTPUT@'])
endforeach
player_sources += files('new.c')

# Relative, so that an installed Ondo can be moved as a whole.
way_to_prefix = ''
foreach step : get_option('bindir').split('/')
  way_to_prefix += '../'
endforeach
player_arguments += '-DONDO_WAY_TO_MODULE="@0@"'.format(way_to_prefix + module_folder)
