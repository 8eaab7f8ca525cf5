---@meta luamino.files
--- What Lua's `io` lacks. Host state only. Each function fails with nil and the cause.

---@class luamino.FileInfo
---@field type "file"|"folder"|"other" links are followed
---@field size integer
---@field stamp string changes whenever the file is written or replaced

---@class luamino.files
---@field info fun(path: string): luamino.FileInfo?, string?
---@field list fun(folder: string): string[]?, string? sorted, without names that start with a dot
---@field real_path fun(path: string): string?, string? absolute, with every link followed
--- Makes a folder and those above it. Unless `shared`, they are closed to other users.
---@field make_folder fun(path: string, shared?: boolean): true?, string?
---@field make_private fun(folder: string): true?, string? closes it to others, unless it is a link
---@field replace fun(path: string, contents: string): true?, string? all or nothing, and synced
---@field lock fun(folder: string): file*?, string? waits for its lock, held until that is closed
---@field has_failed fun(stream: file*): boolean whether any write to it has failed
--- Reads up to and including the next CR or LF, but no more than `most` bytes; nothing at the end.
---@field read_line fun(stream: file*, most: integer): string?
local files = {}
return files
