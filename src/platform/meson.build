subdir('os')
subdir('solver')
subdir('terminal')
if get_option('window')
  assert(os != 'windows', 'the window has not been ported to Windows; build with -Dwindow=false')
  subdir('graphics')
  subdir('window')
  subdir('audio')
endif
