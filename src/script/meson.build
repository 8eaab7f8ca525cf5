host_sources += files(
  'arena.c', 'binding.c', 'delta.c', 'heartbeat.c', 'order.c', 'portable_math.c', 'rules_library.c', 'sandbox.c',
  'transfer.c', 'watchdog.c', os / 'c_locale.c', os / 'pages.c', os / 'ticker.c',
  'bind_board.c', 'bind_collision.c', 'bind_core.c', 'bind_random.c', 'bind_rotation.c',
  'bind_sandbox.c', 'bind_shape.c', 'bind_timing.c',
  'bind_search.c', 'bind_bitboard.c', 'bind_mover.c', 'bind_solver.c', 'solver_job.c',
)
host_libraries += cc.find_library('rt', required: false)
host_modules += ['core', 'sandbox', 'solver']
