"""Gives a browser what a backup holds, by restoring it or by writing its records directly."""

_STORE = """({ version, games, results, progress, packs }) => new Promise((resolve) => {
    const request = indexedDB.open("black-angel", version);
    request.onupgradeneeded = () => {
        for (const [name, keyPath, records] of [
            ["tables", "id", games.map(({ table }) => table)],
            ["setups", "id", games.map(({ setup }) => setup)],
            ["entries", ["table_id", "number"], games.flatMap(({ entries }) => entries)],
            ["reviews", ["table_id", "seat"], games.flatMap(({ reviews }) => reviews)],
            ["results", "table_id", results],
            ["progress", ["kind", "key"], progress],
            ["packs", "id", packs],
        ]) {
            if (!records) continue;
            const store = request.result.createObjectStore(name, { keyPath });
            for (const record of records) store.put(record);
        }
    };
    request.onsuccess = () => resolve(request.result.close());
})"""


def open_on(visitor, backup):
    """Opens the home page on a database that has the backup's records, in the backup's format."""
    visitor.page.goto("licenses.txt")
    visitor.page.evaluate(_STORE, backup)
    visitor.home()


def card(visitor):
    return visitor.page.get_by_role("region", name="On this device")


def restore(visitor, content):
    file = {"name": "backup.json", "mimeType": "application/json", "buffer": content}
    card(visitor).locator("[type=file]").set_input_files(file)
