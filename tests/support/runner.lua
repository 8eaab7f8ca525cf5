--- Runs the tests of folders or files under tests/, and reports in the Test Anything Protocol.
--- A test file is NAME_test.lua, and registers its tests with support.test. After --flat, the
--- folders within a folder are left out.
local files = require("luamino.files")
local system = require("luamino.system")

local ROOT = system.data_folder .. "/tests"
package.path = ROOT .. "/?.lua;" .. package.path

local function find(name, depth, found)
  for _, entry in ipairs(depth > 0 and files.list(ROOT .. "/" .. name) or {}) do
    find(name .. "/" .. entry, depth - 1, found)
  end
  if name:find("_test%.lua$") then found[#found + 1] = name end
  return found
end

local function describe(problem)
  if type(problem) == "table" and problem.skip then return problem end
  return debug.traceback(tostring(problem), 2)
end

return function(names)
  local t = require("support.test")
  local count, failed = 0, 0
  local depth = names[1] == "--flat" and table.remove(names, 1) and 1 or math.huge
  local function report(name, ok, problem)
    count = count + 1
    name = name:gsub("[#\n]", " ")
    if ok or problem.skip then
      print(("ok %d - %s%s"):format(count, name, ok and "" or " # SKIP " .. problem.skip))
    else
      failed = failed + 1
      print(("not ok %d - %s"):format(count, name))
      -- Of a failed run in this protocol, `meson test` shows only the standard error.
      io.stdout:flush()
      io.stderr:write(("%s\n%s\n"):format(name, problem))
    end
    io.stdout:flush()
  end
  for _, name in ipairs(names) do
    for _, file in ipairs(find(name, depth, {})) do
      t.registered = {}
      local loaded, problem = xpcall(dofile, describe, ROOT .. "/" .. file)
      if not loaded then report(file, false, problem) end
      for _, case in ipairs(t.registered) do
        t.set_up()
        report(file .. ": " .. case.name, xpcall(case.run, describe))
        t.clean_up()
      end
    end
  end
  print("1.." .. count)
  return (failed > 0 or count == 0) and 1 or 0
end
