-- Dependencies point one way, and never go round in a circle.
local files = require("luamino.files")
local t = require("support.test")

--- For each folder, its parts from the bottom up. A part may use only itself and the parts before
--- it. A file that is in no part fails the test, so this is also the map of the source.
local LAYERS = {
  src = "core platform sandbox api run main web module",
  ["src/platform"] = "os net solver terminal graphics window audio",
  scripts = "types engine rules templates host module terminal ui cli web bench",
  ["scripts/engine"] = "boot color util styles canvas pieces music load search game output match "
    .. "bots scene entries services",
  ["scripts/host"] = "base fumen settings mods sandbox catalog music game bots search replay records "
    .. "reload play scene online server check editors saves export",
  ["scripts/ui"] = "extensions pacer text input look sound widgets canvas playfield screens features app loop",
}

--- Every line under some folders that has a word, as { path, line }.
local function lines_with(word, folders)
  local found = {}
  local out =
    t.shell(("cd %s && grep -rI %s %s"):format(t.quote(t.root), t.quote(word), folders)).out
  for path, line in out:gmatch("([^\n:]+):([^\n]*)") do
    found[#found + 1] = { path, line }
  end
  assert(found[1], "nothing in " .. folders .. " has " .. word)
  return found
end

--- By each Lua file, the files that it requires. Paths have no ending and no "/init".
local function lua_uses()
  local uses = {}
  for _, found in ipairs(lines_with("require(", "scripts")) do
    local from = found[1]:gsub("%.lua$", ""):gsub("/init$", "")
    uses[from] = uses[from] or {}
    for name in found[2]:gmatch('require%("(%l+%.[%w_.]*[%w_])"%)') do
      if files.info(t.root .. "/scripts/" .. name:match("%l+")) then
        table.insert(uses[from], "scripts/" .. name:gsub("%.", "/"))
      end
    end
  end
  return uses
end

--- By each C file, the files that it includes. A source, its header and its versions for each
--- system count as one file.
local function c_uses()
  local function unit(path)
    return (path:gsub("%.[ch]$", ""):gsub("/posix/", "/"):gsub("/windows/(%w+)$", "/%1"))
  end
  local uses = {}
  for _, found in ipairs(lines_with('#include "', "src include")) do
    local from, name = unit(found[1]), found[2]:match('"(.-)"')
    uses[from] = uses[from] or {}
    for _, folder in ipairs({ found[1]:match("^(.*)/"), "src", "include" }) do
      local path = (folder .. "/" .. name):gsub("[^/]+/%.%./", "")
      if files.info(t.root .. "/" .. path) then
        if unit(path) ~= from then table.insert(uses[from], unit(path)) end
        break
      end
    end
  end
  return uses
end

--- The uses that go upwards within one of the folders of LAYERS.
local function upward_uses(uses)
  local wrong = {}
  for folder, parts in pairs(LAYERS) do
    local height = {}
    for part in parts:gmatch("%S+") do
      height[#height + 1] = part
      height[part] = #height
    end
    local function height_of(path)
      local part = path:match("^" .. folder .. "/([^/]+)")
      return part and (height[part] or error(path .. " is in no layer"))
    end
    for from, used in pairs(uses) do
      local own = height_of(from)
      for _, to in ipairs(own and used or {}) do
        if (height_of(to) or 0) > own then table.insert(wrong, from .. " uses " .. to) end
      end
    end
  end
  table.sort(wrong)
  return wrong
end

--- The files of a circle of uses, or nil if there is none.
local function circle(uses)
  local is_done, place, path = {}, {}, {}
  local function visit(name)
    if is_done[name] then return nil end
    if place[name] then return table.concat(path, " > ", place[name]) end
    path[#path + 1] = name
    place[name] = #path
    for _, used in ipairs(uses[name] or {}) do
      local found = visit(used)
      if found then return found end
    end
    path[#path], is_done[name] = nil, true
  end
  for name in pairs(uses) do
    local found = visit(name)
    if found then return found end
  end
end

--- Every capture of `pattern` under a folder that is not among the allowed words.
local function strays(folder, word, pattern, allowed)
  local wrong = {}
  for _, found in ipairs(lines_with(word, folder)) do
    for name in found[2]:gmatch(pattern) do
      if not (" " .. allowed .. " "):find(" " .. name .. " ", 1, true) then
        table.insert(wrong, found[1] .. " uses " .. name)
      end
    end
  end
  return wrong
end

t.test("the checks notice an upward use and a circle", function()
  local uses = { ["scripts/host/base/a"] = { "scripts/host/game/b" } }
  t.equal(upward_uses(uses), { "scripts/host/base/a uses scripts/host/game/b" })
  t.equal(circle(uses), nil)
  t.equal(circle({ a = { "a" } }), "a")
end)

t.test("Lua uses only what is below it", function()
  t.equal(upward_uses(lua_uses()), {})
  t.equal(strays("scripts/engine", "require(", 'require%("luamino%.(%a+)', "core host"), {})
  t.equal(strays("scripts/ui", "require(", 'require%("(%a+)%.', "ui host engine luamino"), {})
end)

t.test(
  "every module of ours that is required exists, in the slow tests and the tools too",
  function()
    local missing, paths = {}, ("%s/?.lua;%s"):format(t.root, package.path)
    for _, found in ipairs(lines_with("require(", "scripts tests tools packaging")) do
      for name, top in found[2]:gmatch('require%("((%l+)%.[%w_.]*[%w_])"%)') do
        local is_ours = top == "tools"
          or files.info(t.root .. "/scripts/" .. top)
          or files.info(t.root .. "/tests/" .. top)
        if is_ours and not package.searchpath(name, paths) then
          table.insert(missing, found[1] .. " requires " .. name)
        end
      end
    end
    t.equal(missing, {})
  end
)

t.test("only a command loads, at its top, a script that the browser's build leaves out", function()
  local pattern = t.read(t.root .. "/packaging/web/site.js"):match("LEFT_OUT = [^(]*%((.-)%)")
  local function is_left_out(path)
    for folder in pattern:gsub("\\", ""):gmatch("[^|]+") do
      if path:find("scripts/" .. folder .. "/", 1, true) == 1 then return true end
    end
    return false
  end
  assert(is_left_out("scripts/host/server/init.lua"), "the list was misread")
  local missing = {}
  for _, found in ipairs(lines_with("require(", "scripts")) do
    local name = found[2]:match('^local [%w_]+ = require%("([%w_.]+)"%)')
    local is_loaded = name
      and not (is_left_out(found[1]) or found[1]:find("^scripts/cli/commands/"))
    if is_loaded and is_left_out("scripts/" .. name:gsub("%.", "/") .. "/") then
      table.insert(missing, found[1] .. " requires " .. name)
    end
  end
  t.equal(missing, {})
end)

t.test("the map in architecture.md has every layer, in its order", function()
  local page = t.read(t.root .. "/docs/internals/architecture.md")
  local starts = { src = "### C\n", scripts = "### Lua\n", ["src/platform"] = "| `src/platform` |" }
  for folder, parts in pairs(LAYERS) do
    local at = assert(page:find(starts[folder] or ("| In `%s` |"):format(folder), 1, true), folder)
    local last = page:find("\n\n", at + #"### Lua\n")
    for part in parts:gmatch("%S+") do
      at = page:find(("[`/]%s[`.]"):format(part), at)
      assert(at and at < last, ("%s/%s is missing, or out of order"):format(folder, part))
    end
  end
end)

t.test("no Lua files require each other in a circle", function()
  t.equal(circle(lua_uses()), nil)
end)

t.test("C uses only what is below it, and the platform knows no Lua", function()
  local uses = c_uses()
  t.equal(uses["src/sandbox/watchdog"], { "src/sandbox/ticker" }, "the includes were misread")
  t.equal(upward_uses(uses), {})
  t.equal(strays("src/platform", "#include", "#include <(la?u[ax]%a*)", ""), {})
end)

t.test("no C files include each other in a circle", function()
  t.equal(circle(c_uses()), nil)
end)

t.test("shipped rules use nothing private", function()
  local run = t.shell(
    ("cd %s && grep -rnE '[.]internal|require.\"(engine|host|luamino)' scripts/rules examples"):format(
      t.quote(t.root)
    )
  )
  t.equal({ run.status, run.out }, { 1, "" })
end)

t.test("the core knows no Lua, platform or I/O", function()
  t.equal(strays("src/core include", "#include", '#include "(%a+)/', "luamino"), {})
  local system = "limits stdbool stddef stdint stdlib string immintrin stdatomic stdalign"
  t.equal(strays("src/core include", "#include", "#include <([%w/]+)", system), {})
end)
