local core = require("luamino.core")
local files = require("luamino.files")
local t = require("support.test")
local targets = require("fuzz.bindings")

--- How many inputs of noise each target needs.
local INPUTS =
  { bindings = 60, host_bindings = 60, game = 150, match = 30, scene = 40, screen = 10 }

local function run_on_noise()
  local reached = {}
  for name, count in pairs(INPUTS) do
    for seed = 1, count do
      local random, bytes = core.random(seed, "fuzz"), {}
      for i = 1, 400 do
        bytes[i] = random:integer(0, 255)
      end
      local ok, accepted = pcall(targets[name].try, string.char(table.unpack(bytes)), true)
      for binding in
        pairs(ok and accepted or error(("%s, seed %d: %s"):format(name, seed, accepted)))
      do
        reached[binding], reached[binding:gsub("^%l+", "")] = true, true
      end
    end
  end
  return reached
end

--- "Class.method" for each method in the C sources, and ".name" for each function of a module.
local function registered_in_c()
  local names, folder, paths = {}, t.root .. "/src/api/", { "sandbox.c", "solver.c", "layouts.c" }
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

--- The same for what the types of games, canvases, scenes and screens give to scripts.
local function add_typed(names)
  local folder = t.root .. "/scripts/types/"
  for class, name in
    (t.read(folder .. "game.lua") .. t.read(folder .. "canvas.lua")):gmatch(
      "function (%w+):([%w_]+)"
    )
  do
    table.insert(names, class .. "." .. name)
  end
  for name, class in
    (t.read(folder .. "scene.lua") .. t.read(folder .. "screen.lua")):gmatch(
      "@field (%w+) fun%(self: luamino%.(%w+)"
    )
  do
    table.insert(names, (class == "ModCanvas" and "Canvas" or class) .. "." .. name)
  end
end

t.test("noise crashes no binding, and gets past the checks of every one", function()
  local reached, missed = run_on_noise(), {}
  local names = registered_in_c()
  add_typed(names)
  assert(#names > 150, "the sources were misread")
  for _, name in ipairs(names) do
    if not reached[name] then table.insert(missed, name) end
  end
  t.equal(missed, {}, "bindings that lack a sound call in tests/fuzz/bindings/*_calls.lua")
end)
