core_sources += files(
  'contacts.c',
  'frame.c',
  'grid.c',
  'hierarchy.c',
  'near.c',
  'query.c',
  'shape.c',
  'space.c',
  'sweep.c',
)
