ondo_chipmunk_dep = declare_dependency()
