"""BenchExec tool-info module for jprecheck-driver."""

# BenchExec has no type annotations.
# mypy: disable-error-code="import-not-found, import-untyped, misc"

from __future__ import annotations

from benchexec.result import RESULT_ERROR, RESULT_FALSE_PROP, RESULT_TRUE_PROP, RESULT_UNKNOWN
from benchexec.tools.template import BaseTool2, ToolNotFoundException, UnsupportedFeatureException

VERDICTS = {
    "== OK": RESULT_TRUE_PROP,
    "== ERROR": RESULT_FALSE_PROP,
    "== DONT-KNOW": RESULT_UNKNOWN,
}


class Tool(BaseTool2):
    """A static proof by jprecheck, cross-checked or followed by runs on a JVM."""

    # Relative to the folder of the executable: the release archive's bin/, or a build folder.
    REQUIRED_PATHS = ("jprecheck", "jprecheck-driver", "jprecheck-solver", "libz3*", "../lib/libz3*")

    def name(self) -> str:
        return "jprecheck"

    def executable(self, tool_locator: BaseTool2.ToolLocator) -> str:
        try:
            return str(tool_locator.find_executable("jprecheck-driver", subdir="bin"))
        except ToolNotFoundException:
            return str(tool_locator.find_executable("jprecheck-driver"))

    def version(self, executable: str) -> str:
        return str(self._version_from_tool(executable, line_prefix="jprecheck-driver"))

    def cmdline(
        self,
        executable: str,
        options: list[str],
        task: BaseTool2.Task,
        rlimits: BaseTool2.ResourceLimits,
    ) -> list[str]:
        if not task.property_file:
            raise UnsupportedFeatureException("jprecheck-driver needs a property file")
        return [executable, *options, "--property", task.property_file, *task.input_files]

    def determine_result(self, run: BaseTool2.Run) -> str:
        if run.exit_code.value == 0:
            for line in reversed(run.output):
                if line.startswith("[VERDICT "):
                    return str(VERDICTS.get(line.rpartition("] ")[2], RESULT_ERROR))
        return str(RESULT_ERROR)

    def get_value_from_output(self, output: BaseTool2.RunOutput, identifier: str) -> str | None:
        """The first part of a log line such as `pre-check: proven: REASON`."""
        for line in output:
            if line.startswith(f"{identifier}: "):
                return str(line.split(": ")[1])
        return None
