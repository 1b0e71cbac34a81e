# What is made from the block definitions is kept in the tree, so that it can be read and used without a build.
catalog_for_lua = files('catalog.c')
describe = executable('describe', 'describe.c', catalog_for_lua, dependencies: ondo_private_dep)

run_target('update-reference', command: [describe, meson.project_source_root()])
test('reference', describe, args: [meson.project_source_root(), 'check'], protocol: 'tap', suite: 'unit')
