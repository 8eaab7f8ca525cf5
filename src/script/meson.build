host_sources += files('binding.c', 'portable_math.c')
