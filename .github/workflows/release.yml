name: Release
on: workflow_dispatch
permissions: { contents: read }
jobs:
  check:
    if: github.ref == 'refs/heads/main'
    uses: ./.github/workflows/ci.yml
  # A job of its own, so that the build tools never see a token that can write.
  wheel:
    needs: check
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
      - run: python3 -m pip wheel --wheel-dir wheel ./python
      - uses: actions/upload-artifact@v7
        with: { name: wheel, path: wheel/*.whl, if-no-files-found: error, overwrite: true }
  tag:
    needs: wheel
    runs-on: ubuntu-latest
    permissions: { contents: write }
    steps:
      - uses: actions/checkout@v7
      - uses: actions/download-artifact@v8
        with: { name: wheel, path: wheel }
      # Each line can run again, so a release that stopped half way is finished by a re-run.
      - name: Tag the version, release it with the wheel, and move the major tag
        env:
          GH_TOKEN: ${{ github.token }}
        run: |
          tag="v$(node dist/cli.js --version)"
          tagged=$(git ls-remote origin "refs/tags/$tag" | cut -f1)
          if [ -n "$tagged" ] && [ "$tagged" != "$GITHUB_SHA" ]; then
            echo "$tag is another commit's. Raise the version." >&2
            exit 1
          fi
          git push origin "$GITHUB_SHA:refs/tags/$tag"
          gh release view "$tag" >/dev/null 2>&1 || gh release create "$tag" wheel/*.whl --verify-tag --generate-notes
          git push --force origin "$GITHUB_SHA:refs/tags/${tag%%.*}"
