import { type ComponentType, type ReactNode, useEffect } from 'react';
import { create } from 'zustand';
import { showFailure } from '../view';

/** A component whose code loads on first use. React's `lazy` would hold it back for 300 ms. */
export function onDemand<Props extends object>(
  load: () => Promise<ComponentType<Props>>,
  Meanwhile?: ComponentType<Props>,
): ComponentType<Props> {
  const useCode = create<{ Component?: ComponentType<Props> }>(() => ({}));
  return function OnDemand(props: Props): ReactNode {
    const { Component = Meanwhile } = useCode();
    useEffect(() => void load().then((loaded) => useCode.setState({ Component: loaded }), showFailure), []);
    return Component && <Component {...props} />;
  };
}
