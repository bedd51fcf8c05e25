<script lang="ts">
  interface Props {
    label: string;
    note?: string;
    checked: boolean;
    onchange: (checked: boolean) => void;
  }
  let { label, note, checked, onchange }: Props = $props();
  const id = $props.id();
</script>

<div class="toggle">
  <div>
    <label for={id}>{label}</label>
    {#if note}<p class="note" id="{id}-note">{note}</p>{/if}
  </div>
  <input
    {id}
    type="checkbox"
    role="switch"
    aria-describedby={note && `${id}-note`}
    {checked}
    onchange={(event) => onchange(event.currentTarget.checked)}
  />
</div>

<style>
  .toggle {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: var(--space-4);
  }

  label {
    font-weight: 600;
    cursor: pointer;
  }

  input {
    flex: none;
    width: 3rem;
    height: 1.75rem;
    margin: 0;
    border: 0.2rem solid transparent;
    border-radius: 1rem;
    appearance: none;
    background: radial-gradient(closest-side, var(--surface) 92%, transparent) left / 1.35rem no-repeat
      var(--edge);
    cursor: pointer;
  }

  input:checked {
    background-color: var(--accent);
    background-position: right;
  }

  @media (forced-colors: active) {
    input {
      forced-color-adjust: none;
    }
  }
</style>
