--- Lists the definitions that there are, and reads them as plain data. Each is loaded in a rules
--- state, so this is as safe as playing it.
local Mod = require("host.mod")
local ModIndex = require("host.mod_index")
local Sources = require("host.sources")
local fault = require("host.fault")
local files = require("luamino.files")
local lookup = require("host.lookup")
local mods = require("host.mods")
local oracle = require("host.oracle")

local library = {}

--- Selected in the menu, and played with any definition that is not a mode.
library.DEFAULT_MODE = "marathon"

--- So many load in about a frame.
local FEW_SCRIPTS = 25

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

--- One look at the mods, in which no folder is walked and no file is stamped twice.
---@alias luamino.Survey { index: luamino.ModIndex, stamps: table<string, string> }

---@return luamino.Survey
local function new_survey()
  return { index = ModIndex.new(), stamps = {} }
end

--- What marks the present contents of some scripts.
---@param survey luamino.Survey
---@param scripts string[]
---@return string
local function stamps(survey, scripts)
  local all = {}
  for i, script in ipairs(scripts) do
    if not survey.stamps[script] then
      local mod, path = mods.split(script)
      local info = mod and files.info(mod:holder_of(path))
      survey.stamps[script] = info and info.stamp or ""
    end
    all[i] = survey.stamps[script]
  end
  return table.concat(all, " ")
end

--- Scripts that loaded, or were stopped at a limit, which is slow to find out again.
---@type table<string, { about: table?, problem: string?, read: string[], stamps: string }>
local remembered = {}

--- Loads a script, unless neither it nor any that it loaded has changed since the last time.
---@param survey luamino.Survey
---@param mod luamino.Mod
---@param path string
---@return table? about nil if it is not a definition
---@return string? problem
local function describe(survey, mod, path)
  local script = mod.key .. "/" .. path
  local known = remembered[script]
  if not known or known.stamps ~= stamps(survey, known.read) then
    local sources = Sources.new(nil, survey.index)
    local ok, result = fault.catch(call, "describe", script, sources, script, mod.form == "script")
    known = { about = ok and result or nil, problem = not ok and result.message or nil }
    known.read = sources:scripts()
    known.stamps = stamps(survey, known.read)
    remembered[script] = (ok or result.message:find(": stopped for ", 1, true)) and known or nil
  end
  return known.about, known.problem
end

--- The definitions of one mod.
---@param mod luamino.Mod
---@param problems string[] gains a message for each script that is broken
---@param kind? string only these
---@param survey? luamino.Survey
---@return luamino.Listing[]
function library.of_mod(mod, problems, kind, survey)
  survey = survey or new_survey()
  local paths, cause = survey.index:scripts(mod)
  if not paths then table.insert(problems, ("%s: %s"):format(mod.shown, cause)) end
  local found, shipped = {}, mod == mods.shipped
  for _, path in ipairs(paths or {}) do
    local about, problem
    -- Shipped definitions are in folders named for their kinds.
    if not (kind and shipped) or path:sub(1, #kind) == kind then
      about, problem = describe(survey, mod, path)
    end
    problems[#problems + 1] = problem
    if about and about.kind == (kind or about.kind) then
      local is_main = Mod.id_of(path) == "main" and not path:find("/")
      local name = is_main and mod.name or Mod.id_of(path) --[[@as string]]
      local id = is_main and lookup.looks_like_path(name) and name .. "/main" or name
      local listing = { id = id, title = name, description = "", shipped = shipped }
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
          or listing.script:match("^[^/]*/") .. Mod.id_of(listing.script)
      end
    end
  end
end

---@param kind string?
---@param with_mods boolean
---@return luamino.Listing[]
---@return string[] problems
local function gather(kind, with_mods)
  local survey, listings, problems = new_survey(), {}, {}
  for _, mod in ipairs(with_mods and survey.index:all() or { mods.shipped }) do
    local found = library.of_mod(mod, problems, kind, survey)
    table.move(found, 1, #found, #listings + 1, listings)
  end
  qualify(listings)
  table.sort(listings, function(a, b)
    return a.kind < b.kind or a.kind == b.kind and a.id < b.id
  end)
  return listings, problems
end

--- Loads one more installed script at each call. It is dropped once all have been loaded.
---@type (fun(): true?)?
local reader = coroutine.wrap(function()
  local survey = new_survey()
  for _, mod in ipairs(survey.index:installed()) do
    for _, path in ipairs(survey.index:scripts(mod) or {}) do
      describe(survey, mod, path)
      coroutine.yield(true)
    end
  end
end)

--- Does a small part of the work that makes the first `list` slow.
---@param count integer how many scripts to load; may be 0
---@return boolean is_done
function library.read_ahead(count)
  for _ = 1, count do
    reader = reader and reader() and reader
  end
  return not reader
end

--- Every shipped and installed definition, by kind and then id.
---@param kind? string only these
---@return luamino.Listing[]
---@return string[] problems a message for each script that is broken
function library.list(kind)
  reader = nil
  return gather(kind, true)
end

--- As `list`, but while many installed scripts are yet to be read ahead, it leaves all mods out.
---@param kind? string
---@return luamino.Listing[]
---@return string[] problems
function library.at_hand(kind)
  return gather(kind, library.read_ahead(FEW_SCRIPTS))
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
