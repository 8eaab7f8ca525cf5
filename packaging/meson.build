data = get_option('datadir')
foreach folder : ['scripts', 'shaders']
  install_subdir('..' / folder, install_dir: data / 'luamino')
endforeach
meson.add_install_script('prune.sh', meson.project_source_root() / 'scripts', data / 'luamino/scripts')
foreach folder : ['docs', 'examples']
  install_subdir('..' / folder, install_dir: data / 'doc' / 'luamino')
endforeach
install_data('../README.md', '../CHANGELOG.md', '../LICENSE', install_dir: data / 'doc' / 'luamino')
if os == 'posix'
  install_subdir('server', install_dir: data / 'doc' / 'luamino')
endif

if get_option('window') and os == 'windows'
  subdir('windows')
elif get_option('window')
  install_data('luamino.desktop', install_dir: data / 'applications')
  install_data('luamino.svg', install_dir: data / 'icons/hicolor/scalable/apps')
endif

# The manual page and the completions are written from the commands' own descriptions.
if os == 'posix' and meson.can_run_host_binaries()
  meson.add_install_script(run_lua, 'packaging/manual.lua', get_option('mandir'), data)
endif
