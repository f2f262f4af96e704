"""Compile commands, from a compilation database or from our own command line."""

from __future__ import annotations

import json
import os
import re
import shlex
from dataclasses import dataclass

from .problems import Failed, Unusable

FILE_NAME = "compile_commands.json"
HOW_TO_MAKE_ONE = ("CMake writes one with -DCMAKE_EXPORT_COMPILE_COMMANDS=ON, Meson always, "
                   "and `bear -- make` for other builds")
SHELL_OPERATOR = re.compile(r"&&?$|\|\|?$|;$|\d?[<>]|`|\$\(")


@dataclass
class Entry:
    directory: str
    arguments: list[str]
    file: str = ""


def locate(path: str | None) -> str:
    if path is not None and not os.path.isdir(path):
        return path
    for folder in ("", "build"):
        candidate = os.path.join(path or "", folder, FILE_NAME)
        if os.path.exists(candidate):
            return candidate
    raise Unusable(f"no {FILE_NAME} in {path or 'this folder'} or its build/; {HOW_TO_MAKE_ONE}")


def read_records(path: str) -> list[object]:
    try:
        with open(path, "rb") as file:
            data = file.read()
        # Build tools copy file names byte for byte, whatever their encoding.
        records = json.loads(data.decode(json.detect_encoding(data), "surrogateescape"))
    except OSError as error:
        raise Unusable(f"cannot read {path}: {error.strerror}") from error
    except (ValueError, RecursionError) as error:
        raise Unusable(f"{path} is not valid JSON: {error}") from error
    if not isinstance(records, list):
        raise Unusable(f"{path} is not a compilation database, which is a JSON array")
    if not records:
        raise Unusable(f"{path} has no entries")
    return records


def split_command(command: str) -> list[str]:
    try:
        arguments = shlex.split(command)
    except ValueError as error:
        raise Failed(f"cannot split the command: {str(error).lower()}") from error
    for word in arguments:
        if SHELL_OPERATOR.match(word):
            raise Failed(f"the command needs a shell for '{word}', and none is used")
    return arguments


def as_system_text(text: str) -> str:
    """The string that reaches the system as TEXT's bytes in the database, in any locale."""
    return os.fsdecode(text.encode("utf-8", "surrogateescape"))


def entry_of_record(record: object, database: str) -> Entry:
    if not isinstance(record, dict):
        raise Failed("the entry is not a JSON object")
    for key in ("directory", "file", "command"):
        if not isinstance(record.get(key, ""), str):
            raise Failed(f'"{key}" is not a string')
    if "arguments" in record:
        arguments = record["arguments"]
        if not isinstance(arguments, list) or not all(isinstance(a, str) for a in arguments):
            raise Failed('"arguments" is not an array of strings')
    elif "command" in record:
        arguments = split_command(record["command"])
    else:
        raise Failed('the entry has neither "arguments" nor "command"')
    if "directory" not in record:
        raise Failed('the entry has no "directory"')
    directory = os.path.join(os.path.dirname(os.path.abspath(database)),
                             as_system_text(record["directory"]))
    if not os.path.isdir(directory):
        raise Failed(f"its directory {directory} does not exist")
    return Entry(directory, list(map(as_system_text, arguments)),
                 as_system_text(record.get("file", "")))


def name_of_record(record: object, number: int) -> str:
    file = record.get("file") if isinstance(record, dict) else None
    return f"{file} (entry {number})" if isinstance(file, str) else f"entry {number}"


def entry_of_command(command: list[str]) -> Entry:
    """COMMAND may be a single word, if the user quoted it."""
    return Entry(os.getcwd(), split_command(command[0]) if len(command) == 1 else command)
