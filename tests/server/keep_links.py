"""Leaves links of every kind half used on a running server: `python -m tests.server.keep_links URL > FILE.json`.

Run it against a release, and keep that server's backup beside the file, in `fixtures/databases/links`.
"""

import json
import sys

import httpx


def main(url):
    http = httpx.Client(base_url=f"{url}/api", trust_env=False, timeout=60)

    def post(path, token=None, **body):
        headers = {"Authorization": f"Bearer {token}"} if token else {}
        return http.post(path, headers=headers, json=body).raise_for_status().json()

    def among_friends(seats, seated):
        made = post("/quick-start", game="2001", seats=seats, name="Ann")
        for seat in seated:
            made["tokens"][seat] = post(f"/tables/{made['id']}/join", made["invites"][seat], name="Bo")["token"]
        return made, f"/tables/{made['id']}"

    invited, _ = among_friends(["me", "me", "friend"], [])
    reissuing, path = among_friends(["me", "friend", "friend"], [1, 2])
    reissuing["invite"] = post(f"{path}/reissue", reissuing["host_token"], seat=1)["invite"]
    rematched, path = among_friends(["me", "friend", "friend"], [1, 2])
    for token in rematched["tokens"]:
        post(f"{path}/proposals", token, kind="abandon")
    rematched["rematch"] = post(f"{path}/rematch", rematched["tokens"][1])["id"]
    lobby = post("/lobbies", game="2001", players=3)
    lobby["tokens"] = [post(f"/tables/{lobby['id']}/join", lobby["host_token"], name="Ann")["token"]]
    print(json.dumps({"invited": invited, "reissuing": reissuing, "rematched": rematched, "lobby": lobby}, indent=1))


if __name__ == "__main__":
    main(sys.argv[1])
