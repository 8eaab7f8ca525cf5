local core = require("luamino.core")
local files = require("luamino.files")
local t = require("support.test")
local target = require("fuzz.bindings")

--- Runs the target on seeded noise, as often in each of its places.
local function run_on_noise()
  local reached
  for seed = 1, 180 do
    local random, bytes = core.random(seed, "fuzz"), { string.char(seed % 3) }
    for i = 2, 2048 do
      bytes[i] = string.char(random:integer(0, 255))
    end
    local ok, result = pcall(target, table.concat(bytes))
    reached = ok and result or error(("seed %d: %s"):format(seed, result))
  end
  return reached
end

--- "Class.method" for each method in the C sources, and ".name" for each function of a module.
local function registered_in_c()
  local names, folder, paths = {}, t.root .. "/src/api/", { "sandbox.c", "solver.c" }
  for _, file in ipairs(assert(files.list(folder .. "core"))) do
    if file:find("%.c$") then table.insert(paths, "core/" .. file) end
  end
  for _, path in ipairs(paths) do
    local source = t.read(folder .. path)
    local rest = source:gsub('LmClass [%w_]+ = {%s*"(%w+)",(.-)NULL', function(class, methods)
      for name in methods:gmatch('{"([%w_]+)",') do
        if name ~= "__gc" then table.insert(names, class .. "." .. name) end
      end
      return ""
    end)
    for name in rest:gmatch('{"([%w_]+)", lm?_') do
      table.insert(names, "." .. name)
    end
  end
  return names
end

t.test("noise crashes no binding, and gets past the checks of every one", function()
  local reached, missed = run_on_noise(), {}
  local names = registered_in_c()
  assert(#names > 80, "the C sources were misread")
  for class, name in t.read(t.root .. "/scripts/types/game.lua"):gmatch("function (%w+):([%w_]+)") do
    table.insert(names, class .. "." .. name)
  end
  for _, name in ipairs(names) do
    local in_module = reached["core" .. name]
      or reached["solver" .. name]
      or reached["sandbox" .. name]
    if not (reached[name] or in_module) then table.insert(missed, name) end
  end
  t.equal(missed, {}, "bindings that no example in tests/fuzz/bindings/examples.lua fits")
end)
