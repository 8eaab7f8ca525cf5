--- Lists the definitions that there are, and reads them as plain data. Each is loaded in a rules
--- state, so this is as safe as playing it.
local Mod = require("host.mod")
local Sources = require("host.sources")
local fault = require("host.fault")
local files = require("luamino.files")
local lookup = require("host.lookup")
local mods = require("host.mods")
local oracle = require("host.oracle")

local library = {}

--- Selected in the menu, and played with any definition that is not a mode.
library.DEFAULT_MODE = "marathon"

---@class luamino.Listing
---@field kind string
---@field id string as short as it can be and still mean this one
---@field title string
---@field description string
---@field script string
---@field shipped boolean
---@field author string?
---@field version string?
---@field group string? the heading that it goes under in the menu
---@field order number? its place there
---@field translations table<string, table<string, string>>?

local call = oracle.fresh("definitions")

--- What marks the present contents of some scripts.
---@param scripts string[]
---@return string
local function stamps(scripts)
  local all = {}
  for i, script in ipairs(scripts) do
    local mod, path = mods.split(script)
    local file = mod and mod:file_of(path)
    all[i] = (file and files.info(file) or {}).stamp or ""
  end
  return table.concat(all, " ")
end

--- Scripts that loaded, or were stopped at a limit, which is slow to find out again.
---@type table<string, { about: table?, problem: string?, read: string[], stamps: string }>
local remembered = {}

--- Loads a script, unless neither it nor any that it loaded has changed since the last time.
---@param script string
---@param required boolean whether it has to be a definition
---@return table? about nil if it is not a definition
---@return string? problem
local function describe(script, required)
  local known = remembered[script]
  if not known or known.stamps ~= stamps(known.read) then
    local sources = Sources.new()
    local ok, result = fault.catch(call, "describe", script, sources, script, required)
    known = { about = ok and result or nil, problem = not ok and result.message or nil }
    known.read, known.stamps = sources:scripts(), stamps(sources:scripts())
    remembered[script] = (ok or result.message:find(": stopped for ", 1, true)) and known or nil
  end
  return known.about, known.problem
end

--- The definitions of one mod.
---@param mod luamino.Mod
---@param problems string[] gains a message for each script that is broken
---@param kind? string only these
---@return luamino.Listing[]
function library.of_mod(mod, problems, kind)
  local paths, cause = mod:scripts()
  if not paths then table.insert(problems, ("%s: %s"):format(mod.shown, cause)) end
  local found, shipped = {}, mod == mods.shipped
  for _, path in ipairs(paths or {}) do
    local about, problem
    -- Shipped definitions are in folders named for their kinds.
    if not (kind and shipped) or path:sub(1, #kind) == kind then
      about, problem = describe(mod.key .. "/" .. path, mod.form == "script")
    end
    problems[#problems + 1] = problem
    if about and about.kind == (kind or about.kind) then
      local listing =
        { id = Mod.id_of(path), title = Mod.id_of(path), description = "", shipped = shipped }
      for key, value in pairs(about) do
        listing[key] = value
      end
      found[#found + 1] = listing
    end
  end
  return found
end

--- Gives a mod's definition its full id where the bare one would mean another, or several.
---@param listings luamino.Listing[]
local function qualify(listings)
  for _, full in ipairs({ false, true }) do
    local counts = {}
    for _, listing in ipairs(listings) do
      local key = listing.kind .. " " .. listing.id
      counts[key] = (counts[key] or 0) + 1
    end
    for _, listing in ipairs(listings) do
      if not listing.shipped and counts[listing.kind .. " " .. listing.id] > 1 then
        listing.id = full and listing.script:sub(1, -5)
          or listing.script:match("^[^/]*/") .. listing.id
      end
    end
  end
end

--- Every shipped and installed definition, by kind and then id.
---@param kind? string only these
---@return luamino.Listing[]
---@return string[] problems a message for each script that is broken
function library.list(kind)
  local listings, problems = {}, {}
  for _, mod in ipairs(mods.all()) do
    local found = library.of_mod(mod, problems, kind)
    table.move(found, 1, #found, #listings + 1, listings)
  end
  qualify(listings)
  table.sort(listings, function(a, b)
    return a.kind < b.kind or a.kind == b.kind and a.id < b.id
  end)
  return listings, problems
end

--- A definition's merged settings, as far as they are plain data, with its `kind`, `script`, title
--- and the like. Raises a fault if it is broken or unknown.
---@param kind string? any, if nil
---@param id string or a path
---@param sources? luamino.Sources to learn what was read
---@return table
function library.load(kind, id, sources)
  return call("read", nil, sources, kind, lookup.pin(id))
end

return library
