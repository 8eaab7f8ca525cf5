--- `luamino fumen`: turns fumen into JSON, and back.
local arguments = require("cli.flags.arguments")
local fault = require("host.base.fault")
local fumen = require("host.fumen")
local json = require("host.base.json")
local text = require("host.base.text")

local MAX_JSON_BYTES = 16 * 1024 * 1024

local page_object = json.object({ "board", "piece", "comment" })
local piece_object = json.object({ "name", "cells" })

local subcommands = {}

---@param pasted string?
function subcommands.decode(pasted)
  local from_input = pasted == nil or pasted == "-"
  local pages =
    fumen.decode(from_input and text.read_input(fumen.MAX_BYTES) or pasted --[[@as string]])
  for _, page in ipairs(pages) do
    page_object(page).piece = page.piece and piece_object(page.piece) or json.null
  end
  json.print({ pages = pages })
end

---@param path string?
function subcommands.encode(path)
  local from_input = path == nil or path == "-"
  local name = from_input and "standard input" or path --[[@as string]]
  local value, cause, line =
    json.decode(from_input and text.read_input(MAX_JSON_BYTES) or text.read(name, MAX_JSON_BYTES))
  if not value then return fault.usage("%s:%d: %s", name, line, cause) end
  if type(value.pages) ~= "table" then fault.usage('%s: expected {"pages":[...]}', name) end
  print(fumen.encode(value.pages))
end

local SUBCOMMANDS = { "decode", "encode" }

---@type luamino.Command
return {
  summary = "turns a fumen into JSON, or JSON into a fumen",
  usage = "decode [FUMEN] | encode [FILE]",
  choices = SUBCOMMANDS,
  operands = { 1, 2 },
  run = function(operands)
    subcommands[arguments.choose("subcommand", operands[1], SUBCOMMANDS)](operands[2])
  end,
}
