host_sources += files('calls.c')
program_sources += import('windows').compile_resources('manifest.rc', depend_files: 'luamino.manifest')

# One file with no DLLs to carry, and as much stack as Linux gives.
program_link_args += ['-static', '-Wl,--stack,8388608']
