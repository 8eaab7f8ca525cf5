# At -O1 Emscripten leaves the linked program as it is, for packaging/web/site.js to finish.
settings = [
  'STACK_SIZE=8MB', 'ALLOW_MEMORY_GROWTH', 'MAXIMUM_MEMORY=4GB', 'MIN_WEBGL_VERSION=2', 'MAX_WEBGL_VERSION=2',
  'GL_ENABLE_GET_PROC_ADDRESS=0', 'ENVIRONMENT=web', 'EXPORT_ES6', 'INVOKE_RUN=0', 'DYNAMIC_EXECUTION=0',
  'DEFAULT_TO_CXX=0', 'EXPORTED_FUNCTIONS=_main,_lm_step,_lm_meter_poll', 'EXPORTED_RUNTIME_METHODS=AL,ENV,FS,callMain',
]
imports = meson.project_source_root() / 'web/imports.js'
link_args = ['-O1', '-lopenal', '-Wl,--wrap=fcntl,--stack-first', '--js-library=' + imports]
foreach setting : settings
  link_args += '-s' + setting
endforeach
executable('program', 'main.c', dependencies: host_dep, link_args: link_args, link_depends: imports)
