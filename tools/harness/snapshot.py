"""Hooks into the page's snapshot of Python's memory."""

USED = 'html[data-engine="ready"][data-python="snapshot"]'
KEPT = "caches.match('snapshot')"
# Gives the snapshot's checksum, once one is kept that is not `old`.
UNTIL_KEPT = f"""async ([old, patience]) => {{
    for (const end = Date.now() + patience; Date.now() < end; ) {{
        const checksum = (await {KEPT})?.headers.get("ETag");
        if (checksum && checksum !== old) return checksum;
        await new Promise((resolve) => setTimeout(resolve, 50));
    }}
    throw new Error("No snapshot was kept");
}}"""
