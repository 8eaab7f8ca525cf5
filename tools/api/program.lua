--- The facts of the program: its commands, queries, settings and shipped definitions.
local Session = require("host.game.session")
local catalog = require("host.catalog")
local choose_module = require("cli.flags.choose_module")
local keys = require("host.settings.keys")
local modules = require("host.base.modules")
local settings = require("host.settings.schema")
local sorted_keys = require("host.base.sorted_keys")

--- What a definition offers by name, as a game that it is part of tells.
---@param kind "mode"|"pieces"
---@param id string
---@param add fun(format: string, ...: any)
local function describe_game(kind, id, add)
  local setup = { mode = "zen", seed = 1 }
  setup[kind] = id
  local session <close> = Session.new(setup, { start = false })
  if kind == "pieces" then
    add("shipped pieces %s: %s", id, table.concat(session.info.pieces, " "))
    return
  end
  for _, option in ipairs(session.info.options) do
    local range = { option.choices == nil and ("%d to %d"):format(option.min, option.max) or nil }
    for _, value in ipairs(option.choices or range) do
      add("shipped %s %s option %s: %s", kind, id, option.name, value)
    end
  end
end

---@param add fun(format: string, ...: any)
return function(add)
  for _, name in ipairs(modules("cli.commands")) do
    add("command %s", name)
    local command = choose_module("cli.commands", name, "command")
    for _, word in ipairs(command.choices or {}) do
      add("command %s %s", name, word)
    end
    for _, flag in ipairs(command.flags or {}) do
      add("command %s --%s%s", name, flag.name, flag.value and " VALUE" or "")
    end
  end
  local lists = {
    query = modules("cli.queries"),
    setting = settings.names,
    ["server limit"] = sorted_keys(require("host.server.limits")),
    language = settings.languages,
    button = keys.names.buttons,
  }
  for noun, names in pairs(lists) do
    for _, name in ipairs(names) do
      add("%s %s", noun, name)
    end
  end
  for _, id in ipairs({ "plain", "default" }) do
    for name, component in pairs(catalog.load("scene", id).components) do
      if component then add("shipped scene %s component %s", id, name) end
    end
  end
  for _, each in ipairs((catalog.list())) do
    if each.shipped then add("shipped %s %s", each.kind, each.id) end
    if each.shipped and (each.kind == "mode" or each.kind == "pieces") then
      describe_game(each.kind, each.id, add)
    end
  end
end
