local choose_module = require("cli.flags.choose_module")
local fault = require("host.base.fault")
local json = require("host.base.json")
local resolve = require("host.mods.resolve")
local text = require("host.base.text")

local MAX_LINE = 1024 * 1024

--- Each file in queries/ returns one of these, which raises a fault if the request is bad.
---@alias luamino.Query fun(request: table): table

---@param line string
---@return table
local function answer(line)
  if #line > MAX_LINE then fault.usage("a line has at most %d KB", MAX_LINE // 1024) end
  local request, cause = json.decode(line)
  if not request then return fault.usage("not JSON: %s", cause) end
  if type(request.op) ~= "string" then fault.usage('a query is an object with an "op"') end
  for _, key in ipairs({ "pieces", "rotation", "randomizer" }) do
    if type(request[key]) == "string" then request[key] = resolve.pin(request[key]) end
  end
  return choose_module("cli.queries", request.op:lower(), "op")(request)
end

---@type luamino.Command
return {
  summary = "answers JSON lines on standard input, one line each",
  usage = "< QUERIES",
  run = function()
    for whole in text.stream_lines(io.stdin, MAX_LINE) do
      local line = #whole > MAX_LINE and whole or text.trim(whole)
      if line ~= "" then
        local ok, result = fault.catch(answer, line)
        json.print(ok and result or { error = result.message })
        io.stdout:flush()
      end
    end
  end,
}
