std = "lua54"
max_line_length = 100
self = false
exclude_files = { "build*/", ".tools/", "subprojects/" }

local rules = { read_globals = { "asset", "luamino" } }
files["scripts/rules/"] = rules
files["examples/"] = rules
files["scripts/types/"] = { max_line_length = false, allow_defined_top = true, ignore = { "131", "2" } }
-- Scripts under test are written as strings, which no formatter wraps.
files["tests/"] = { max_line_length = 120 }
