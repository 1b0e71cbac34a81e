core_sources += files(
  'contacts.c',
  'frame.c',
  'grid.c',
  'hierarchy.c',
  'near.c',
  'point_tree.c',
  'query.c',
  'seam.c',
  'shape.c',
  'space.c',
  'sweep.c',
)
